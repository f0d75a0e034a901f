<script setup lang="ts">
import { useCommands } from '../../stores/commands'
import BaseDialog from '../../ui/BaseDialog.vue'
import KeyHint from '../../ui/KeyHint.vue'

const keyed = useCommands().registered.filter(({ key }) => key)
const rows = [
  ...new Map(keyed.map((command) => [command.key, command])).values(),
  { title: 'Save, in a dialog', key: 'Mod+Enter' },
  { title: 'Close', key: 'Esc' },
]
</script>

<template>
  <BaseDialog title="Keyboard shortcuts">
    <ul class="plain-list stack">
      <li v-for="row in rows" :key="row.title" class="row">
        <span class="grow">{{ row.title }}</span><KeyHint :of="row" />
      </li>
    </ul>
  </BaseDialog>
</template>
