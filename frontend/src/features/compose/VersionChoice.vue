<script setup lang="ts">
import { getArchivedSession } from '../../api/client'
import { useResource } from '../../api/loading'
import { useSessions } from '../../stores/sessions'
import { optionOf } from '../versions/naming'

const { sessionId } = defineProps<{ sessionId: string }>()
const versionId = defineModel<string>({ required: true })
const sessions = useSessions()
const session = useResource(
  () => (sessions.byId.get(sessionId)?.versionCount ? { sessionId } : undefined),
  getArchivedSession,
)
</script>

<template>
  <select v-model="versionId" class="field" aria-label="Version">
    <option value="auto">Auto: fit to its share</option>
    <option value="original">The original, uncut</option>
    <option v-for="version in session.data?.compressions" :key="version.versionId" :value="version.versionId">
      {{ optionOf(version) }}
    </option>
  </select>
</template>
