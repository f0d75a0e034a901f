// Imported first: zod otherwise tries `new Function`, which the page's content security policy forbids and reports.
import { config } from 'zod'

config({ jitless: true })
