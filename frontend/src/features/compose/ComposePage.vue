<script setup lang="ts">
import { Copy, Download, Layers } from '@lucide/vue'
import { watchDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { countOf, formatCount, parseBudget } from '@carryover/shared'
import { api } from '../../api/client'
import { createResource } from '../../api/resource'
import { useSessions } from '../../stores/sessions'
import { useToasts } from '../../stores/toasts'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import HandoverText from '../../ui/HandoverText.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import SkeletonRows from '../../ui/SkeletonRows.vue'
import NoSessions from '../first-run/NoSessions.vue'
import SessionPicker from './SessionPicker.vue'

const sessions = useSessions()
const toasts = useToasts()
const picked = ref<string[]>([])
const typedBudget = ref('8k')
const budget = computed(() => parseBudget(typedBudget.value))

const request = computed(() => {
  const chosen = sessions.all.filter(({ sessionId }) => picked.value.includes(sessionId))
  if (!chosen[0] || !budget.value) return undefined
  const components = chosen.toReversed().map(({ sessionId }) => ({ sessionId }))
  const name = `${chosen[0].projectName}, ${countOf(chosen.length, 'session')}`
  return { projectId: chosen[0].projectId, body: { name, totalTokenBudget: budget.value, components } }
})
const preview = createResource(async (signal) => request.value && api.previewComposition(request.value, signal))
watchDebounced(request, preview.load, { debounce: 150 })

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text)
  toasts.show('Copied. Paste it into the next session.')
}

async function download(): Promise<void> {
  if (request.value) location.assign((await api.createComposition(request.value)).downloadUrls.md)
}
</script>

<template>
  <main v-if="sessions.listing.status === 'failed'" class="alone">
    <ErrorNotice :error="sessions.listing.error" @retry="sessions.load()" />
  </main>
  <main v-else-if="!sessions.listing.data"><SkeletonRows /></main>
  <main v-else-if="sessions.all.length === 0" class="alone"><NoSessions /></main>
  <main v-else class="page">
    <SessionPicker v-model="picked" />
    <section class="result" aria-label="Context">
      <div class="row wrap bar">
        <h1 class="grow">Compose a context</h1>
        <label class="row">Budget <input v-model="typedBudget" class="field" size="7" :aria-invalid="!budget" /></label>
        <template v-if="preview.status !== 'failed' && preview.data && request">
          <span class="soft number">{{ formatCount(preview.data.totalTokens) }} tokens used</span>
          <button class="button" @click="toasts.attempt(download)"><Download /> Download</button>
          <button class="button primary" @click="toasts.attempt(() => copy(preview.data?.text ?? ''))">
            <Copy /> Copy
          </button>
        </template>
      </div>
      <div class="stack text" tabindex="0">
        <NoticeBox v-if="!budget" kind="failure">Give the budget as a number of tokens, such as 8000 or 8k.</NoticeBox>
        <EmptyState v-else-if="!request" title="Tick the sessions to carry over" :icon="Layers">
          They are joined into one context that fits your budget, ready to paste into the next session.
        </EmptyState>
        <ErrorNotice v-else-if="preview.status === 'failed'" :error="preview.error" @retry="preview.load()" />
        <SkeletonRows v-else-if="!preview.data" />
        <template v-else>
          <NoticeBox v-for="warning in preview.data.warnings" :key="warning" kind="warning">{{ warning }}</NoticeBox>
          <HandoverText :text="preview.data.text" />
        </template>
      </div>
    </section>
  </main>
</template>

<style scoped>
.alone {
  display: grid;
  place-items: center;
}
.page {
  display: grid;
  grid-template-columns: minmax(280px, 380px) minmax(0, 1fr);
}
.result {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.bar {
  padding: 12px 24px;
  border-bottom: 1px solid var(--line);
}
.text {
  flex: 1;
  padding: 20px max(24px, 50% - 400px);
  overflow-y: auto;
}
</style>
