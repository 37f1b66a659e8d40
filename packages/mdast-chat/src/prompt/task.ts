const COURTESY =
  /^(?:(?:hey|hi|ok|okay|right)(?: \w+)?[,!] ?|(?!how|what|why)\w+, |(?:please|pls|now|just|also|then|go and|go ahead and|(?:can|could|would|will) you|i (?:need|want) you to|let['’]s) ){0,4}/
const TASK_VERB =
  /^(?:fix|repair|debug|sort (?:(?:it|this|that|them) )?out|update|upgrade|bump|change|edit|tweak|refactor|rename|move|add|remove|delete|replace|clean up|tidy|install|set up|configure|deploy|migrate|merge|revert|commit|push|rebuild|restart|run|enable|disable|switch|wire up|hook up|speed up|optimi[sz]e|(?:build|implement|make|get) (?:the|it|that|my|our))\b/
const AUTHORING_VERB = /^(?:write|create|generate|draw|design|give|provide|(?:build|implement|make) (?:me|an?))\b/

/** Whether the user wants something done, and not something written. */
export function isTask(prompt: string): boolean {
  // The request often follows its reason: "CI is red. Fix it."
  const sentences = prompt
    .toLowerCase()
    .split(/[.!?;]\s|\n| [-–—] |, (?=(?:can|could|please|\w+ (?:it|this|that|them))\b)/)
  const requests = sentences.map((sentence) => sentence.trim().replace(COURTESY, ''))
  // In "Write a server. Also add a page", what is written is the answer.
  return (
    requests.some((request) => TASK_VERB.test(request)) && !requests.some((request) => AUTHORING_VERB.test(request))
  )
}
