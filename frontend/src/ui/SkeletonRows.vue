<script setup lang="ts">
const { rows = 6 } = defineProps<{ rows?: number }>()
</script>

<template>
  <div class="skeleton" role="status" aria-label="Loading">
    <div v-for="row in rows" :key="row" class="pair">
      <span :style="{ width: `${55 + ((row * 37) % 40)}%` }" />
      <span :style="{ width: `${25 + ((row * 23) % 20)}%` }" />
    </div>
  </div>
</template>

<style scoped>
.skeleton {
  display: grid;
  gap: 22px;
  padding: 16px;
  animation: pulse 1.2s ease-in-out infinite alternate;
}
.pair {
  display: grid;
  gap: 8px;
}
span {
  height: 10px;
  border-radius: 5px;
  background: var(--line);
}
@keyframes pulse {
  to {
    opacity: 0.45;
  }
}
</style>
