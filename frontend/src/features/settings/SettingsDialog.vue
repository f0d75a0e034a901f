<script setup lang="ts">
import { Config, type ProjectSettingsChange } from '@carryover/shared'
import { Archive } from '@lucide/vue'
import { computed, nextTick, reactive, ref } from 'vue'
import { useRouter } from 'vue-router'
import { api } from '../../api/client'
import { useTask } from '../../api/loading'
import { defineCommands } from '../../stores/commands'
import { DISCARD, useDialogs } from '../../stores/dialogs'
import { usePlace } from '../../stores/place'
import { useServer } from '../../stores/server'
import { useSessions } from '../../stores/sessions'
import { useToasts } from '../../stores/toasts'
import BaseDialog from '../../ui/BaseDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import CommandButton from '../../ui/CommandButton.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import { followUpExclusions } from './exclusions'
import { changeOf, FIELDS, GROUPS, KEEP_LOCAL, overrideProblems, SHARE_JOURNAL, valuesOf } from './fields'
import OverrideRow from './OverrideRow.vue'
import SettingRow from './SettingRow.vue'

const emit = defineEmits<{ close: [] }>()
const [router, server, place, dialogs, toasts] = [useRouter(), useServer(), usePlace(), useDialogs(), useToasts()]
const project = useSessions().stored.data?.find(({ projectId }) => projectId === place.scope)
const OVERRIDABLE = FIELDS.flatMap((field) => (field.override ? { ...field, key: field.override } : []))

const OWN = 'This project'
const tab = ref('General')
const before = valuesOf(server.config)
const values = reactive({ ...before })
const overrides = reactive<ProjectSettingsChange>({
  ...Object.fromEntries(OVERRIDABLE.map(({ key }) => [key, project?.settings.overrides[key] ?? null])),
  shareJournal: project?.settings.overrides.shareJournal,
  keepLocal: project?.settings.overrides.keepLocal,
})
const [sharesJournal, keepsLocal] = (['shareJournal', 'keepLocal'] as const).map((key) =>
  computed({ get: () => overrides[key] === true, set: (isOn) => (overrides[key] = isOn) }),
)
const overridesBefore = JSON.stringify(overrides)
const hasNewOverrides = computed(() => JSON.stringify(overrides) !== overridesBefore)

const outcome = computed(() => changeOf(values, before))
const ownProblems = computed(() => overrideProblems(overrides))
const hasProblem = (section: string): boolean =>
  GROUPS[section]?.some(({ path }) => outcome.value.problems[path]) ?? Object.keys(ownProblems.value).length > 0
const SECTIONS = [...Object.keys(GROUPS), OWN]
const blocking = computed(() => SECTIONS.find((section) => section !== tab.value && hasProblem(section)))
const hasDraft = computed(() => hasNewOverrides.value || Object.keys(outcome.value.change).length > 0)
const tabs = computed(() => SECTIONS.map((value) => ({ value, title: hasProblem(value) ? `${value} (!)` : value })))

const saving = useTask(async (work: () => Promise<unknown>, done: string) => {
  await work()
  await server.stored.load()
  toasts.show(done)
  emit('close')
})

async function save(): Promise<void> {
  const { change } = outcome.value
  const excluded = 'excludedProjects' in change ? await api.getExclusions() : undefined
  await api.updateConfig({ body: change })
  if (excluded) void toasts.attempt(() => followUpExclusions(excluded))
  if (project && hasNewOverrides.value)
    await api.updateProjectSettings({ projectId: project.projectId, body: overrides })
}

async function reset(): Promise<void> {
  const opens = server.config.excludedProjects.length > Config.parse({}).excludedProjects.length
  const message = `Projects keep their own settings.${opens ? ' Excluded projects are no longer excluded.' : ''}`
  if (await dialogs.confirm({ title: 'Reset all settings?', message, action: 'Reset', always: opens }))
    await saving.run(() => api.resetConfig(), 'The settings are back at their defaults.')
}

async function resetProject(projectId: string): Promise<void> {
  const message = 'It follows the settings for all projects again. What may leave this machine stays as you set it.'
  const body = Object.fromEntries(OVERRIDABLE.map(({ key }) => [key, null]))
  if (await dialogs.confirm({ title: `Reset ${place.name}?`, message, action: 'Reset' }))
    await saving.run(
      () => api.updateProjectSettings({ projectId, body }),
      `${place.name} follows the settings for all projects.`,
    )
}

async function openStorage(): Promise<void> {
  if (hasDraft.value && !(await dialogs.confirm(DISCARD))) return
  emit('close')
  await nextTick()
  await router.push(place.page('storage'))
}
const commands = defineCommands({
  save: {
    title: 'Save',
    key: 'Mod+Enter',
    inDialog: true,
    when: () => !SECTIONS.some(hasProblem) && !saving.isRunning,
    run: () => saving.run(save, 'Settings saved.'),
  },
})
</script>

<template>
  <BaseDialog title="Settings" size="medium" :has-draft @close="emit('close')">
    <template #head>
      <button class="button small" @click="openStorage"><Archive /> Storage and remotes</button>
    </template>
    <div class="stack settings">
      <ChoiceGroup v-model="tab" label="Section" :options="tabs" />
      <NoticeBox v-if="saving.error ?? server.stored.error" kind="failure">{{
        (saving.error ?? server.stored.error)?.message
      }}</NoticeBox>
      <NoticeBox v-if="blocking" kind="warning">
        Nothing can be saved until a field under “{{ blocking }}” is corrected.
        <template #actions><button class="button small" @click="tab = blocking">Show it</button></template>
      </NoticeBox>
      <div v-if="GROUPS[tab]" class="card ruled">
        <SettingRow
          v-for="field in GROUPS[tab]"
          :key="field.path"
          v-model="values[field.path]"
          :field
          :problem="outcome.problems[field.path]"
        />
      </div>
      <template v-else-if="project">
        <p class="soft">
          These hold for <strong>{{ place.name }}</strong> alone.
        </p>
        <div class="card ruled">
          <OverrideRow
            v-for="field in OVERRIDABLE"
            :key="field.key"
            v-model="overrides[field.key]"
            :field
            :for-all="values[field.path]"
            :problem="ownProblems[field.key]"
          />
          <SettingRow v-model="sharesJournal" :field="SHARE_JOURNAL" />
          <SettingRow v-model="keepsLocal" :field="KEEP_LOCAL" />
        </div>
      </template>
      <p v-else class="soft">Choose one project that is in memory to give it settings of its own.</p>
    </div>
    <template #actions>
      <button v-if="tab !== OWN" class="button" @click="reset">Reset to defaults</button>
      <button v-else-if="project" class="button" @click="resetProject(project.projectId)">Reset this project</button>
      <span class="grow" />
      <button class="button" @click="emit('close')">Cancel</button>
      <CommandButton :command="commands.save" class="primary" shows-key />
    </template>
  </BaseDialog>
</template>

<style scoped>
.settings {
  min-height: 400px;
}
</style>
