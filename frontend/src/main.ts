import './api/before-all'
import './api/no-eval'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './router'
import './ui/theme.css'
import './ui/controls.css'

createApp(App).use(createPinia()).use(router).mount('#app')
