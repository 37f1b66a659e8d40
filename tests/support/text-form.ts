import {translator} from 'chat-sentences'
import {placeFiles} from '../../packages/mdast-chat/src/lower/files.ts'

/** A plugin's tree as a chat with files gets it: each excerpt, drawing and formula in its form in text. */
export const textForm = (tree) => ({...tree, children: placeFiles(tree.children, {dialect: {}, say: translator()})})
