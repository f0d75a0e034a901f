<script setup lang="ts">
import { Bookmark } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { shallowRef } from 'vue'
import { defineCommands } from '../../stores/commands'
import { useDialogs } from '../../stores/dialogs'
import CommandButton from '../../ui/CommandButton.vue'

// Offers to mark what is selected, where that lies within one message.
const { sessionId } = defineProps<{ sessionId: string }>()
const dialogs = useDialogs()
const selected = shallowRef<{ content: string; turn: number; left: string; top: string }>()

const turnAround = (node: Node | null): HTMLElement | null | undefined =>
  (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>('[data-turn]')

function look(): void {
  const selection = getSelection()
  const content = selection?.toString().trim()
  const range = content ? selection?.getRangeAt(0) : undefined
  const place = range && turnAround(range.startContainer)
  // A triple click ends at the start of the next block.
  const isWithin = range && (range.endOffset === 0 || turnAround(range.endContainer) === place)
  const box = place && isWithin ? range.getClientRects()[0] : undefined
  selected.value =
    box && content
      ? {
          content,
          turn: Number(place?.dataset.turn),
          left: `${Math.min(box.left, innerWidth - 190)}px`,
          top: `${box.top - 34}px`,
        }
      : undefined
}
useEventListener(document, ['selectionchange', 'scroll'], look, { capture: true, passive: true })

const commands = defineCommands({
  mark: {
    title: 'Mark as keepit',
    icon: Bookmark,
    key: 'm',
    when: () => selected.value !== undefined,
    run: () =>
      selected.value && (dialogs.keepit = { sessionId, turn: selected.value.turn, content: selected.value.content }),
  },
})
</script>

<template>
  <CommandButton
    v-if="selected && !dialogs.keepit"
    :command="commands.mark"
    class="primary marker"
    :style="{ left: selected.left, top: selected.top }"
    shows-key
    @mousedown.prevent
  />
</template>

<style scoped>
.marker {
  position: fixed;
  z-index: 5;
  box-shadow: var(--shadow);
  user-select: none;
}
</style>
