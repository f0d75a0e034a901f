<script setup lang="ts">
import { parseReference } from '@carryover/shared'
import { computed } from 'vue'
import { usePlace } from '../stores/place'
import { useSessions } from '../stores/sessions'

// What only looks like a reference, such as a hash and a line number, stays text.
const { reference } = defineProps<{ reference: string; label?: string }>()
const [place, sessions] = [usePlace(), useSessions()]
const parsed = computed(() => parseReference(reference))
const session = computed(() => sessions.matching(parsed.value.target)[0])
</script>

<template>
  <RouterLink
    v-if="session"
    class="reference"
    :to="place.sessionPage(parsed.target, { turn: parsed.turns?.first })"
    :title="session.title"
    >{{ label ?? reference }}</RouterLink
  >
  <template v-else>{{ label ?? reference }}</template>
</template>
