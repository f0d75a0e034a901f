<script setup lang="ts">
import { useTimeAgo } from '@vueuse/core'
import { ref } from 'vue'

const { time } = defineProps<{ time: string }>()
const ago = useTimeAgo(() => time)
/** Worded when it is pointed at, since that is slow for a whole list. */
const exact = ref<string>()
</script>

<template>
  <time class="number" :datetime="time" :title="exact" @pointerenter="exact = new Date(time).toLocaleString()">{{
    ago
  }}</time>
</template>
