import type {Root} from 'mdast'
import {type Embed, embed, embedField, list, paragraph, registerFallbacks, strong} from 'mdast-chat'
import type {Processor} from 'unified'
import {visit} from 'unist-util-visit'

export interface Options {
  /** The day's calories (default: 2,000). */
  target?: number
}

interface Meal {
  name: string
  calories: number
  protein: number
}

const GREEN = 0x2ecc71
const RED = 0xe74c3c

/** Draw each `nutrition` fence, with a `name | calories | grams of protein` line for each meal, as an embed. */
export default function remarkNutritionLog(this: Processor, {target = 2000}: Options = {}) {
  // So that it also works under plain remark, which knows no embeds.
  registerFallbacks(this)

  return (tree: Root): undefined => {
    visit(tree, 'code', (node, index, parent) => {
      if (node.lang?.toLowerCase() !== 'nutrition' || !parent || index === undefined) return
      const lines = node.value.split('\n').filter((line) => line.trim())
      const meals = lines.map(readMeal)
      // On doubt, the fence stays as written.
      if (meals.length > 0 && meals.every((meal) => meal !== undefined)) parent.children[index] = draw(meals, target)
    })
  }
}

function readMeal(line: string): Meal | undefined {
  const [name, ...numbers] = line.split('|').map((cell) => cell.trim())
  if (!name || numbers.length !== 2 || !numbers.every((cell) => /^\d+(?:\.\d+)?$/.test(cell))) return undefined
  return {name, calories: Number(numbers[0]), protein: Number(numbers[1])}
}

function draw(meals: Meal[], target: number): Embed {
  const total = (key: 'calories' | 'protein'): number => Math.round(meals.reduce((sum, meal) => sum + meal[key], 0))
  const left = target - total('calories')
  const field = (label: string, value: string) => embedField([label], [paragraph(value)], true)

  return embed({title: '🍽️ Nutrition log', color: left < 0 ? RED : GREEN}, [
    list(
      meals.map(({name, calories, protein}) => [paragraph(strong(name), ` ${calories} kcal, ${protein} g protein`)])
    ),
    field('Calories', `${total('calories')} of ${target}`),
    field(left < 0 ? 'Over' : 'Left', `${Math.abs(left)} kcal`),
    field('Protein', `${total('protein')} g`)
  ])
}
