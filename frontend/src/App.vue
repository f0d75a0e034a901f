<script setup lang="ts">
import { useSessions } from './stores/sessions'
import ToastList from './ui/ToastList.vue'

const sessions = useSessions()
void sessions.load()
</script>

<template>
  <div class="app">
    <header class="row">
      <img src="/icon.svg" alt="" width="20" height="20" />
      <strong class="grow">Carryover</strong>
      <template v-if="sessions.status.data?.demo">
        <span class="soft">Sample sessions. Nothing here is kept.</span>
        <button class="button small" @click="sessions.showDemo(false)">Leave the demo</button>
      </template>
    </header>
    <RouterView />
    <ToastList />
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template-rows: 44px minmax(0, 1fr);
  height: 100%;
}
header {
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
}
</style>
