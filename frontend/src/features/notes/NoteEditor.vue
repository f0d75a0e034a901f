<script setup lang="ts">
import type { Note } from '@carryover/shared'
import { onMounted, reactive, ref, useTemplateRef } from 'vue'
import { api } from '../../api/client'
import { useTask } from '../../api/loading'
import { defineCommands } from '../../stores/commands'
import { usePlace } from '../../stores/place'
import BaseDialog from '../../ui/BaseDialog.vue'
import CommandButton from '../../ui/CommandButton.vue'
import NoticeBox from '../../ui/NoticeBox.vue'

const { note } = defineProps<{ note?: Note }>()
const emit = defineEmits<{ close: [] }>()
const [place, field] = [usePlace(), useTemplateRef('field')]
const fields = reactive({ text: note?.text ?? '', category: note?.category ?? 'general', weight: note?.weight ?? 0.75 })
const isForAll = ref(!place.projectId)
onMounted(() => field.value?.focus())
const saving = useTask(async () => {
  await (note
    ? api.updateNote({ ...note, body: fields })
    : api.addNote({ body: { ...fields, projectId: isForAll.value ? null : place.projectId } }))
  emit('close')
})
const commands = defineCommands({
  save: { title: 'Save', key: 'Mod+Enter', inDialog: true, when: () => fields.text.trim() !== '', run: saving.run },
})
</script>

<template>
  <BaseDialog :title="note ? 'Edit note' : 'New note'" size="medium" @close="emit('close')">
    <div class="stack">
      <textarea ref="field" v-model="fields.text" class="field" rows="4" aria-label="Text" />
      <label class="setting">Category <input v-model="fields.category" class="field" /></label>
      <label class="setting"
        >Weight <input v-model.number="fields.weight" class="field" type="number" min="0" max="1" step="0.05"
      /></label>
      <label v-if="!note" class="setting"
        >For all projects <input v-model="isForAll" type="checkbox" :disabled="!place.projectId"
      /></label>
      <NoticeBox v-if="saving.error" kind="failure">{{ saving.error.message }}</NoticeBox>
    </div>
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <CommandButton :command="commands.save" class="primary" shows-key />
    </template>
  </BaseDialog>
</template>
