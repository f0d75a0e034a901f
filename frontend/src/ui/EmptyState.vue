<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; icon?: Component }>()
</script>

<template>
  <div class="empty">
    <span v-if="icon" class="icon"><component :is="icon" /></span>
    <h2>{{ title }}</h2>
    <div class="soft explanation"><slot /></div>
    <div v-if="$slots.actions" class="row wrap actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 6px;
  margin: auto;
  padding: 32px 20px;
  text-align: center;
}
.icon {
  display: grid;
  place-items: center;
  width: 40px;
  height: 40px;
  margin-bottom: 6px;
  border-radius: 10px;
  background: var(--accent-wash);
  color: var(--accent);
}
.icon svg {
  width: 20px;
  height: 20px;
}
h2 {
  font-size: 14px;
}
.explanation {
  max-width: 420px;
  text-wrap: balance;
  overflow-wrap: anywhere;
}
.actions {
  justify-content: center;
  margin-top: 10px;
}
</style>
