<script setup lang="ts">
import { parseReference } from '@carryover/shared'
import { MessageSquare } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useCommands } from '../../stores/commands'
import { usePlace } from '../../stores/place'
import { useSessions } from '../../stores/sessions'
import { matcherOf, matchingSessions } from '../../text/matching'
import QuickPick, { type Pick } from '../../ui/QuickPick.vue'

const SESSIONS_SHOWN = 8
const [router, place, sessions, commands] = [useRouter(), usePlace(), useSessions(), useCommands()]
const typed = ref('')

const picks = computed((): Pick[] => {
  const matches = matcherOf(typed.value)
  const { target, turns } = parseReference(typed.value.trim())
  const found = typed.value ? matchingSessions(sessions.all, target) : place.listed.slice(0, 3)
  return [
    ...commands.available
      .filter(({ title, icon, key }) => icon && key !== 'Mod+K' && key !== '/' && matches(title))
      .reverse()
      .map(({ title, icon, key, run }) => ({ group: 'Commands', title, icon, key, run })),
    ...found.slice(0, SESSIONS_SHOWN).map(({ sessionId, title, projectName }) => ({
      group: 'Sessions',
      title: turns ? `Turn ${turns.first} of ${title}` : title,
      icon: MessageSquare,
      hint: projectName,
      run: () => router.push(place.sessionPage(sessionId, { turn: turns?.first })),
    })),
  ]
})
</script>

<template>
  <QuickPick v-model="typed" label="Command palette" placeholder="A command, a session or a reference…" :picks />
</template>
