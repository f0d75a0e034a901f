import { createRouter, createWebHistory } from 'vue-router'

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/memory/compose', name: 'compose', component: () => import('./features/compose/ComposePage.vue') },
    { path: '/:rest(.*)*', redirect: { name: 'compose', params: {} } },
  ],
})
