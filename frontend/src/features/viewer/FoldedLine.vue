<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import type { Component } from 'vue'

defineProps<{ icon: Component; name: string; isOpen: boolean }>()
defineEmits<{ toggle: [] }>()
</script>

<template>
  <div>
    <button class="row line" :aria-expanded="isOpen" @click="$emit('toggle')">
      <component :is="icon" />
      <span class="name truncate">{{ name }}</span>
      <span class="grow truncate"><slot name="line" /></span>
      <slot name="end" />
      <ChevronDown v-if="isOpen" /><ChevronRight v-else />
    </button>
    <div v-if="isOpen" class="stack inside"><slot /></div>
  </div>
</template>

<style scoped>
.line {
  width: calc(100% + 12px);
  height: 26px;
  margin: 0 -6px;
  padding: 0 6px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--text-soft);
  font: 12px var(--sans);
  text-align: left;
  outline-offset: -2px;
  cursor: pointer;
}
.line:hover {
  background: var(--hover);
}
.line > svg {
  width: 14px;
  height: 14px;
}
.name {
  flex: none;
  max-width: 55%;
  color: var(--text);
  font-weight: 500;
}
.inside {
  gap: 6px;
  margin: 4px 0 10px 6px;
  padding-left: 15px;
  border-left: 1px solid var(--line);
}
</style>
