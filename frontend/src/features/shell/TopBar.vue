<script setup lang="ts">
import { ChevronsUpDown, Search } from '@lucide/vue'
import { useRoute } from 'vue-router'
import { usePlace } from '../../stores/place'
import CommandButton from '../../ui/CommandButton.vue'
import KeyHint from '../../ui/KeyHint.vue'
import { defineGeneralCommands, PAGES } from './general-commands'

const [route, place] = [useRoute(), usePlace()]
const commands = defineGeneralCommands()
const isHere = (name: string): boolean => name === (route.name === 'session' ? 'sessions' : route.name)
</script>

<template>
  <header class="row">
    <img src="/icon.svg" alt="Carryover" width="20" height="20" />
    <button class="button quiet project" :title="commands.projects.title" @click="commands.projects.run">
      <span class="unseen">Project:</span>
      <span class="truncate">{{ place.name }}</span>
      <ChevronsUpDown />
    </button>
    <nav class="row grow" aria-label="Pages">
      <RouterLink
        v-for="{ name, title } in PAGES"
        :key="name"
        :to="place.page(name)"
        class="button quiet"
        :class="{ here: isHere(name) }"
        :aria-current="isHere(name) ? 'page' : undefined"
      >
        {{ title }}
      </RouterLink>
    </nav>
    <button class="button search" :aria-label="commands.palette.title" @click="commands.palette.run">
      <Search /><span class="grow">Search or jump to…</span><KeyHint :of="commands.palette" />
    </button>
    <CommandButton :command="commands.theme" class="quiet" icon-only />
    <CommandButton :command="commands.settings" class="quiet" icon-only />
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: 4px;
  height: 44px;
  padding: 0 8px 0 14px;
  border-bottom: 1px solid var(--line);
}
.button.project {
  max-width: min(240px, 20vw);
  color: var(--text);
  font-weight: 600;
}
nav {
  gap: 0;
  padding: 3px;
  overflow-x: auto;
  scrollbar-width: none;
}
.button.here {
  background: var(--hover);
  color: var(--text);
}
.search {
  width: 230px;
  padding-right: 4px;
  border-color: var(--line);
  background: var(--panel);
  color: var(--text-soft);
  font-weight: 400;
  text-align: left;
}
@media (max-width: 1100px) {
  .search {
    width: 28px;
    padding: 0;
    border-color: transparent;
    background: none;
  }
  .search > :not(svg) {
    display: none;
  }
  nav .button {
    padding: 0 clamp(4px, 2vw - 11px, 7px);
  }
}

@media (max-width: 790px) {
  header {
    flex-wrap: wrap;
    height: auto;
    padding-top: 6px;
  }
  .button.project {
    max-width: 50vw;
    margin-right: auto;
  }
  nav.grow {
    flex-basis: 100%;
    flex-wrap: wrap;
    order: 1;
  }
}
</style>
