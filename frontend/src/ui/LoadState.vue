<script setup lang="ts" generic="Data">
import type { Resource } from '../api/resource'
import ErrorNotice from './ErrorNotice.vue'
import SkeletonRows from './SkeletonRows.vue'

// What was loaded stays on the page when only the server has gone: the banner says that.
defineProps<{ of: Resource<Data | undefined> }>()
defineSlots<{ default: (props: { data: Data }) => unknown }>()
</script>

<template>
  <ErrorNotice
    v-if="of.error && (of.data === undefined || of.error.code !== 'UNREACHABLE')"
    class="failure-place"
    :error="of.error"
    @retry="of.load()"
  />
  <SkeletonRows v-else-if="of.data === undefined" />
  <slot v-else :data="of.data" />
</template>

<style scoped>
.failure-place {
  align-self: start;
  margin: 12px;
}
</style>
