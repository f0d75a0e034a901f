<script setup lang="ts">
defineProps<{ title: string; about: string }>()
</script>

<template>
  <div class="row wrap toolbar">
    <div class="name">
      <h1>{{ title }}</h1>
      <p class="soft small">{{ about }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.toolbar {
  padding: 16px max(24px, 50% - 400px) 14px;
}
.name {
  flex: 1 1 240px;
}
</style>
