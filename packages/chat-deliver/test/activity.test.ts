import {translator} from 'chat-sentences'
import {toolCall} from 'claude-code-output'
import {createMask} from 'mask-secrets'
import {expect, test} from 'vitest'
import {describeStep, isStep} from '../src/feedback/activity.ts'

function step(name, input, language) {
  const call = toolCall(name, input)
  return isStep(call) ? describeStep(call, 0, {say: translator(language), mask: createMask()}).text : undefined
}

/** As the `init` events of releases 1.0 to 2.1 list them. */
const BUILT_IN = `AskUserQuestion Bash BashOutput CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree
  ExitPlanMode ExitWorktree Glob Grep KillShell LSP ListAgents Monitor MultiEdit NotebookEdit Read ReportFindings
  ScheduleWakeup SendMessage Skill SlashCommand StructuredOutput Task TaskCreate TaskGet TaskList TaskOutput TaskStop
  TaskUpdate TodoWrite ToolSearch WebFetch WebSearch Workflow Write`.split(/\s+/)

test('no tool of Claude Code shows as its identifier', () => {
  expect(BUILT_IN.filter((name) => step(name, {}, 'ja') === name)).toEqual([])
  expect(BUILT_IN.filter((name) => /\w[A-Z]/.test(step(name, {}) ?? ''))).toEqual([])
})

test.each([
  ['ExitPlanMode', {plan: '1. Bake.'}, 'en', 'Plan'],
  ['EnterPlanMode', {}, 'en', undefined],
  ['WebSearch', {query: 'Gezeiten'}, 'de', 'Websuche: Gezeiten'],
  ['Skill', {skill: 'pdf', args: 'secret'}, 'en', 'Skill: pdf'],
  ['EnterWorktree', {}, 'en', 'Enter worktree'],
  ['mcp__jira__getIssue', {}, 'en', 'get issue'],
  ['mcp__chess__Monitor', {}, 'en', 'Monitor']
])('%s with %j is, in %s, the step %j', (name, input, language, text) => {
  expect(step(name, input, language)).toBe(text)
})
