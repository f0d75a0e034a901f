<script setup lang="ts">
import type { Resumable } from '@carryover/shared'
import { Download, SquareTerminal } from '@lucide/vue'
import { shallowRef } from 'vue'
import { useServer } from '../stores/server'
import { useToasts } from '../stores/toasts'
import BaseDialog from './BaseDialog.vue'
import CopyButton from './CopyButton.vue'

// The ways to hand a text to the next session.
const { resume } = defineProps<{
  text: string
  urls: Record<'md' | 'jsonl', string>
  resume: () => Promise<Resumable>
}>()
const [server, toasts] = [useServer(), useToasts()]
const written = shallowRef<Resumable>()
const write = (): Promise<unknown> => toasts.attempt(async () => (written.value = await resume()))
</script>

<template>
  <div class="row wrap">
    <CopyButton :text />
    <a class="button" :href="urls.md" download aria-label="Download Markdown"><Download /> Markdown</a>
    <a class="button" :href="urls.jsonl" download aria-label="Download JSONL"><Download /> JSONL</a>
    <button
      class="button primary"
      :disabled="server.isDemo"
      :title="server.isDemo ? `${server.clientName()} does not see the demo` : undefined"
      @click="write"
    >
      <SquareTerminal /> Resume in {{ server.clientName() }}
    </button>
    <BaseDialog v-if="written" :title="`Resume in ${server.clientName()}`" size="medium" @close="written = undefined">
      <div class="stack">
        <p>A new session is ready, with this context as its first message. Run this in a terminal:</p>
        <div class="row card line">
          <code class="grow" data-testid="resume-line">{{ written.command }}</code>
          <CopyButton :text="written.command" />
        </div>
        <p v-if="written.cwd && !written.command.startsWith('cd ')" class="soft">
          The project's folder, <code>{{ written.cwd }}</code>, is not on this machine. From any other, run
          <code>{{ written.commandAnywhere }}</code>
        </p>
      </div>
    </BaseDialog>
  </div>
</template>

<style scoped>
.line {
  padding: 8px 8px 8px 12px;
}
code {
  overflow-wrap: anywhere;
}
</style>
