<script setup lang="ts">
import type { VersionPreview } from '@carryover/shared'
import BudgetField from '../../ui/BudgetField.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import EngineFields from '../../ui/EngineFields.vue'
import LogSlider from '../../ui/LogSlider.vue'
import CleanFields from './CleanFields.vue'
import type { Form } from './form'
import TierEditor from './TierEditor.vue'

defineProps<{ originalTokens: number; preview?: VersionPreview }>()
const form = defineModel<Form>({ required: true })
const MODES = [
  { value: 'budget', title: 'Budget', about: 'The most useful passages that fit a number of tokens.' },
  { value: 'uniform', title: 'Uniform', about: 'The whole session, so many times smaller.' },
  { value: 'tiered', title: 'Tiered', about: 'Older parts shrink more than newer ones.' },
  {
    value: 'clean',
    title: 'Clean',
    about: 'Only removes. What is left keeps its real tool calls, and can be resumed.',
  },
] as const
</script>

<template>
  <div class="pane side stack fields">
    <ChoiceGroup v-model="form.mode" label="Mode" :options="MODES" />
    <p class="soft small">{{ MODES.find(({ value }) => value === form.mode)?.about }}</p>
    <template v-if="form.mode === 'budget'">
      <label class="setting"
        >Tokens <BudgetField :model-value="form.budget" @update:model-value="form.budget = $event ?? form.budget"
      /></label>
      <LogSlider v-model="form.budget" aria-label="Budget" :min="200" :max="Math.min(1e6, originalTokens + 300)" />
    </template>
    <template v-else-if="form.mode === 'uniform'">
      <label class="setting"
        >Times smaller <input v-model.number="form.ratio" class="field" type="number" min="2" max="500"
      /></label>
      <LogSlider v-model="form.ratio" aria-label="Ratio" :min="2" :max="500" />
    </template>
    <TierEditor v-else-if="form.mode === 'tiered'" v-model:preset="form.preset" v-model:tiers="form.tiers" />
    <CleanFields v-else v-model="form" :savings="preview?.savings ?? []" />
    <label class="setting">
      Opening messages kept whole
      <input v-model.number="form.keepFirst" class="field" type="number" min="0" placeholder="0" />
    </label>
    <label class="setting" title="No reference that needs this store, and no home or temporary path.">
      Standalone, for a colleague
      <input v-model="form.standalone" type="checkbox" />
    </label>
    <template v-if="form.mode !== 'clean'">
      <h3>Keepits</h3>
      <label class="setting">
        Treatment
        <select v-model="form.keepitMode" class="field">
          <option value="">As the project says</option>
          <option value="decay">Lighter ones decay</option>
          <option value="preserve-all">Keep all whole</option>
          <option value="ignore">Ignore markers</option>
        </select>
      </label>
      <label class="setting">
        Decay level
        <select v-model="form.level" class="field">
          <option value="">From the ratio</option>
          <option value="minimal">Light</option>
          <option value="moderate">Moderate</option>
          <option value="aggressive">Aggressive</option>
        </select>
      </label>
      <label class="setting" title="1 is the project's newest session. Keepits decay more in older ones.">
        Session distance
        <input
          v-model.number="form.distance"
          class="field"
          type="number"
          min="1"
          :placeholder="String(preview?.settings.sessionDistance ?? '')"
        />
      </label>
      <h3>Written by</h3>
      <EngineFields v-model:engine="form.engine" v-model:model="form.model" />
    </template>
  </div>
</template>

<style scoped>
.fields {
  gap: 10px;
  padding: 16px 18px;
  overflow-y: auto;
}
.fields > * {
  flex: none;
}
h3 {
  margin-top: 6px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>
