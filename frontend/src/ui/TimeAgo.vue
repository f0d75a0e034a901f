<script setup lang="ts">
import { useTimeAgo } from '@vueuse/core'

const { time } = defineProps<{ time: string }>()
const ago = useTimeAgo(() => time)
</script>

<template>
  <time class="number" :datetime="time" :title="new Date(time).toLocaleString()">{{ ago }}</time>
</template>
