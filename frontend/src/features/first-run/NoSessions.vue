<script setup lang="ts">
import { FolderSearch } from '@lucide/vue'
import { useSessions } from '../../stores/sessions'
import EmptyState from '../../ui/EmptyState.vue'

const sessions = useSessions()
</script>

<template>
  <EmptyState title="No sessions were found" :icon="FolderSearch">
    <p>
      Carryover looked in <code>{{ sessions.status.data?.searched.join(', ') }}</code>.
    </p>
    <p>Sessions appear there once you have used Claude Code. If it keeps them elsewhere, set CLAUDE_CONFIG_DIR.</p>
    <template #actions>
      <button class="button primary" @click="sessions.showDemo(true)">Try the demo</button>
      <button class="button" @click="sessions.load()">Look again</button>
    </template>
  </EmptyState>
</template>
