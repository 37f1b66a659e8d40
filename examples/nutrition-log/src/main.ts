import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import remarkNutritionLog from './remark-nutrition-log.js'

const reply = `Logged your lunch.

\`\`\`nutrition
Porridge | 320 | 11
Lentil soup | 410 | 22.5
\`\`\``

const options = {plugins: [remarkNutritionLog]}
const discord = (await render(reply, options)).messages
const slack = (await toSlack(reply, options)).messages
const telegram = (await toTelegram(reply, options)).messages

console.log(JSON.stringify({discord, slack, telegram}, undefined, 2))
