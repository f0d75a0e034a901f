<script setup lang="ts">
import type { Keepit, TurnHit, TurnOutline } from '@carryover/shared'
import { nextTick, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api } from '../../api/client'
import { defineCommands } from '../../stores/commands'
import { useToasts } from '../../stores/toasts'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import VirtualList from '../../ui/VirtualList.vue'
import EntryRow from './EntryRow.vue'
import FindBar from './FindBar.vue'
import { usePaging, type Row } from './paging'
import SelectionMarker from './SelectionMarker.vue'

const {
  sessionId,
  outline,
  keepits = [],
} = defineProps<{ sessionId: string; outline: TurnOutline[]; keepits?: Keepit[] }>()
const emit = defineEmits<{ turn: [number: number] }>()
const AHEAD_ROWS = 30

const [route, router, toasts] = [useRoute(), useRouter(), useToasts()]
const list = useTemplateRef('list')
const { rows, error, entryOf, load, expire } = usePaging(
  () => outline,
  (query) => api.listTurns({ sessionId, query }),
)
const unfolded = reactive(new Set<number>())
const find = ref('')
const currentHit = ref<number>()
let inView = { first: 0, last: 0 }
/** The turn that was last gone to, which near the end may never reach the top. */
let aimedAt: number | undefined

function onRange(first: number, last: number): void {
  inView = { first, last }
  const isAimInView = rows.value
    .slice(first, last + 1)
    .some(({ turn, entry }) => turn.number === aimedAt && entry === 0)
  emit('turn', (isAimInView ? aimedAt : rows.value[first]?.turn.number) ?? 1)
  void load(first - AHEAD_ROWS, last + AHEAD_ROWS)
}

async function goTo(index: number, align: 'start' | 'center' | 'end'): Promise<void> {
  await load(index - AHEAD_ROWS, index + AHEAD_ROWS)
  await nextTick()
  list.value?.scrollTo(index, align)
}

function showTurn(): void {
  if (!route.query.turn || route.name !== 'session') return
  const index = rows.value.findIndex(({ turn }) => turn.number >= Number(route.query.turn))
  if (index === -1) return toasts.show(`This session has no turn ${String(route.query.turn)}.`, 'failed')
  emit('turn', (aimedAt = rows.value[index]?.turn.number ?? 1))
  void goTo(index, 'start')
}
if (!route.query.turn) void load(0, AHEAD_ROWS)
onMounted(showTurn)
watch(() => route.query.turn, showTurn)

function showHit(hit: TurnHit | undefined): void {
  currentHit.value = hit && rows.value.findIndex(({ turn, entry }) => turn.number === hit.turn && entry === hit.entry)
  if (currentHit.value !== undefined) void goTo(currentHit.value, 'center')
}

function reload(): void {
  expire()
  onRange(inView.first, inView.last)
}
watch(rows, (now, before) => {
  const follows = now.length > before.length && list.value?.isAtEnd()
  reload()
  if (follows) void goTo(now.length - 1, 'end')
})

function stepTurn(by: number): void {
  const visible = rows.value.slice(inView.first, inView.last + 1).map(({ turn }) => turn.number)
  const here = aimedAt !== undefined && visible.includes(aimedAt) ? aimedAt : visible[0]
  const next = outline[outline.findIndex(({ number }) => number === here) + by]
  if (next) void router.replace({ query: { ...route.query, turn: next.number } })
}
defineCommands({
  next: { title: 'Next turn', key: 'n', run: () => stepTurn(1) },
  previous: { title: 'Previous turn', key: 'p', run: () => stepTurn(-1) },
})

const keepitsIn = ({ turn }: Row): Keepit[] =>
  keepits
    .filter((keepit) => !keepit.retired && (keepit.origin === 'marker' || keepit.turn === turn.number))
    .sort((a, b) => Number(b.turn === turn.number) - Number(a.turn === turn.number))
</script>

<template>
  <div class="pane viewer">
    <FindBar v-model="find" :session-id @hit="showHit" />
    <ErrorNotice v-if="error && error.code !== 'UNREACHABLE'" :error @retry="reload" />
    <VirtualList
      ref="list"
      v-slot="{ item, index }"
      :items="rows"
      :row-height="56"
      tabindex="0"
      role="region"
      aria-label="Conversation"
      @range="onRange"
    >
      <EntryRow
        :session-id
        :row="item"
        :entry="entryOf(item)"
        :keepits="keepitsIn(item)"
        :find
        :class="{ found: index === currentHit, last: index === rows.length - 1 }"
        :is-open="unfolded.has(index) !== (index === currentHit)"
        @toggle="unfolded.delete(index) || unfolded.add(index)"
      />
    </VirtualList>
    <SelectionMarker :session-id />
  </div>
</template>

<style scoped>
.viewer {
  flex: 1;
}
.found {
  box-shadow: inset 2px 0 var(--accent);
}
.last {
  margin-bottom: 32px;
}
</style>
