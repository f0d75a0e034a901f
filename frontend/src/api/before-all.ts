// The first import of the app: it runs before the code that takes long to start.
import { askEarly } from './head-start'

askEarly()
