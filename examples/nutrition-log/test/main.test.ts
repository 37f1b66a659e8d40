import {remark} from 'remark'
import {expect, test} from 'vitest'
import {runExample} from '../../../tests/support/run-example.ts'
import remarkNutritionLog from '../src/remark-nutrition-log.ts'

const fence = (body) => `\`\`\`nutrition\n${body}\n\`\`\`\n`
const run = (markdown, options) => String(remark().use(remarkNutritionLog, options).processSync(markdown))

test('one plugin draws the log on all three platforms', async () => {
  const {discord, slack, telegram} = JSON.parse((await runExample('nutrition-log')).stdout)
  expect(discord[0].embeds).toEqual([
    {
      color: 0x2ecc71,
      title: '🍽️ Nutrition log',
      description: '- **Porridge** 320 kcal, 11 g protein\n- **Lentil soup** 410 kcal, 22.5 g protein',
      fields: [
        {name: 'Calories', value: '730 of 2000', inline: true},
        {name: 'Left', value: '1270 kcal', inline: true},
        {name: 'Protein', value: '34 g', inline: true}
      ]
    }
  ])
  const ending = 'Calories: 730 of 2000\nLeft: 1270 kcal\nProtein: 34 g'
  expect(slack[0].text).toContain(ending)
  expect(telegram[0].text).toContain(ending)
  expect(telegram[0].entities[0].type).toBe('blockquote')
})

test('it works under plain remark, with a target of its own', () => {
  expect(run(fence('Cake | 900 | 4\r\n'), {target: 800})).toContain('**Over**\n\n100 kcal')
})

test('a fence with a line that it cannot read stays as written', () => {
  expect(run(fence('Cake | 900 | 4\nTea | some | 0'))).toBe(fence('Cake | 900 | 4\nTea | some | 0'))
})
