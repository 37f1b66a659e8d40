// What `peter plugin` writes. It is not public: it may change in any release.
import {readFileSync} from 'node:fs'
import {USER_CONFIG} from './settings.js'

/** The name of the plugin, and of its marketplace. */
export const NAME = 'peter'
export const AUTHOR = 'remark-preset-peter'

const description = 'Draws charts, diagrams, tables and labelled lines in the terminal as a reply streams'
const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`
const built = (name: string): string => readFileSync(new URL(`../dist/hooks/${name}`, import.meta.url), 'utf8')

/** The text of each file of the plugin, by its path. The folder is also a marketplace that holds only this plugin. */
export function pluginFiles(): Record<string, string> {
  const author = {name: AUTHOR}
  return {
    '.claude-plugin/plugin.json': json({
      name: NAME,
      version: '0.1.0',
      description,
      author,
      license: 'MIT',
      userConfig: USER_CONFIG
    }),
    '.claude-plugin/marketplace.json': json({
      name: NAME,
      description,
      owner: author,
      plugins: [{name: NAME, source: './', description}]
    }),
    'hooks/hooks.json': json({modules: ['./register.js']}),
    'hooks/register.js': built('register.js'),
    LICENSE: built('NOTICES.txt'),
    'README.md': `# ${NAME}\n\n${description}. It changes only what is shown, and only in an interactive terminal. \`peter plugin\` wrote this folder, and writes over it when it is run again.\n`
  }
}
