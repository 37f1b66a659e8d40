import {inspect} from 'node:util'
import {createMask, maskSecrets} from 'mask-secrets'
import {describe, expect, test} from 'vitest'
import {TOKENS, WEBHOOKS} from '../src/vendors.ts'
import {madeUp, privateKey} from './made-up.ts'

const machinery = (text) => maskSecrets(text, {machinery: true})
const github = `ghp_${madeUp(36)}`

describe.each([...TOKENS, ...WEBHOOKS])('%s', (_, __, characters, least, sample) => {
  const body = characters.startsWith('A-Z\\d') ? madeUp(least).toUpperCase() : madeUp(least)

  test('is masked, and keeps its start', () => {
    for (const [before, after] of [
      ['Use ', ', please.'],
      ['`KEY=', '`'],
      ['{"text":"one\\n', '\\ntwo"}'],
      ['\x1b[1m', '\x1b[0m']
    ]) {
      const masked = maskSecrets(before + sample + body + after)
      expect(masked).toMatch(/••••/)
      expect(masked.startsWith(before + sample.slice(0, 3))).toBe(true)
      expect(masked.endsWith(`••••${after}`)).toBe(true)
      expect(masked).not.toContain(body.slice(0, 6))
    }
  })

  test('is found wherever it starts', () => {
    for (let start = 0; start < 45; start++)
      for (const filler of ['é ', `${'-'.repeat(21)}\n`])
        expect(maskSecrets(`${filler.repeat(45).slice(0, start)} ${sample}${body}`)).not.toContain(body.slice(0, 6))
  })

  test('stays if it is short, or a sample', () => {
    for (const text of [sample + body.slice(0, 6), sample + 'X'.repeat(least)]) expect(maskSecrets(text)).toBe(text)
  })
})

test.each([
  [`It is ${github}.`, 'It is ghp_••••.'],
  [`It is ghp\\_${madeUp(36)}.`, 'It is ghp\\_••••.'],
  [`It is glpat-${madeUp(20)}.`, 'It is glpat-••••.'],
  [`https://api.telegram.org/bot7000000001:AA${madeUp(33)}/getMe`, 'https://api.telegram.org/bot7000000001:••••/getMe'],
  [`https://discord.com/api/webhooks/12/${madeUp(68)}?wait=1`, 'https://discord.com/api/webhooks/12/••••?wait=1'],
  ['postgres://app:hunter2@db.local/shop', 'postgres://app:••••@db.local/shop'],
  ['redis://:p@ss&w0rd@cache:6379', 'redis://:••••@cache:6379'],
  [`https://x:${github}@github.com/a/b`, 'https://x:ghp_••••@github.com/a/b'],
  [`Send \`Authorization: Bearer ${madeUp(24)}\`.`, 'Send `Authorization: Bearer ••••`.'],
  [`{"authorization": "Basic ${btoa('ann:tundra')}"}`, '{"authorization": "Basic ••••"}'],
  [`{"Authorization":["Bearer ${madeUp(24)}"]}`, '{"Authorization":["Bearer ••••"]}'],
  [`"name": "Authorization",\n "value": "Bearer ${madeUp(24)}"`, '"name": "Authorization",\n "value": "Bearer ••••"'],
  [`proxy_set_header Authorization "Bearer ${madeUp(24)}";`, 'proxy_set_header Authorization "Bearer ••••";'],
  [`postgres://app:${madeUp(12)}/x9@db/shop`, 'postgres://app:••••@db/shop'],
  ['postgres:\\/\\/app:hunter2@db\\/shop', 'postgres:\\/\\/app:••••@db\\/shop'],
  ['jdbc:mysql://db/shop?user=app&password=hunter2&ssl=1', 'jdbc:mysql://db/shop?user=app&password=••••&ssl=1'],
  ['app:hunter2@tcp(db:3306)/shop', 'app:••••@tcp(db:3306)/shop'],
  [`**ghp_**${madeUp(36)}`, '**ghp_**••••'],
  ['```diff\n-DB_PASS=tundra1\n```\nSet DB_PASS=maple2.', '```diff\n-DB_PASS=••••\n```\nSet DB_PASS=maple2.'],
  ['Error: Command failed: PGPASSWORD=tundra1 psql', 'Error: Command failed: PGPASSWORD=•••• psql'],
  [`Authorization: Bearer ${github}`, 'Authorization: Bearer ghp_••••']
])('in any text, case %# is masked', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked)
  expect(maskSecrets(masked)).toBe(masked)
})

test.each([
  'postgres://user:password@localhost/app, amqp://guest:guest@mq and mysql://root:$DB_PASS@db',
  'mongodb://me:<password>@host, https://me:{token}@host, ftp://me:my_secret@host and http://host:80?to=a@b.c',
  'Authorization: Bearer YOUR_API_KEY, Authorization: Bearer <token> or Authorization: Bearer $TOKEN',
  'Authorization: required for every route. Authorization: Bearer authentication is the usual kind.',
  'Authorization: oauth2Client.token, authorization: AuthorizationV1Api, docker://node:20@sha256:ab12',
  'See http://localhost:3000/@ann, http://host:port/users/ann@home and http://[::1]:80/a@b.',
  'Your new password could be `maple-tundra-41`. Set PGPASSWORD=maple-tundra-41 to use it.',
  'Fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8, for 123e4567-e89b-42d3-a456-426614174000.',
  `The task-${madeUp(40)} and sk-ant-put-the-key-from-the-console-in-this-place`,
  `${privateKey().split('\n')[0]}\n...\n${privateKey().split('\n').at(-1)}`
])('prose keeps look-alike %#', (text) => expect(maskSecrets(text)).toBe(text))

describe('a private key', () => {
  const key = privateKey()
  const [first, last] = [key.split('\n')[0], key.split('\n').at(-1)]

  test('is one line in prose, and keeps its lines in a diff', () => {
    expect(maskSecrets(key)).toBe(`${first}\n••••\n${last}`)
    expect(machinery(key.replace(/^/gm, '+'))).toBe(`+${first}\n${'+••••\n'.repeat(5)}+${last}`)
  })

  test.each([
    ['in JSON', JSON.stringify({key})],
    ['quoted', key.replace(/^/gm, '> ')],
    ['with CRLF', key.replaceAll('\n', '\r\n')],
    ['on one line', key.replaceAll('\n', ' ')],
    ['in a listing', key.replace(/^/gm, '    12\t')],
    ['in a comment', key.replace(/^/gm, '# ')],
    ['in a log', key.replace(/^/gm, '2027-01-01T10:00:00Z app-1 | ')],
    ['in a cell', key.replaceAll('\n', '<br>')],
    ['wrapped', key.replace(/^\w{38}/gm, '$&\n  ')],
    ['with no start', key.slice(60)],
    ['with no end', key.slice(0, 130)],
    ['cut in its first line', key.slice(0, 50)]
  ])('is masked %s', (_, text) => expect(maskSecrets(text)).not.toMatch(/[A-Za-z\d]{12}/))
})

test.each([
  ['PGPASSWORD=swordfish psql -h db', 'PGPASSWORD=•••• psql -h db'],
  ["export DB_PASS='two words & more'; ./run", "export DB_PASS='••••'; ./run"],
  ['deploy --token a1b2c3d4 --force', 'deploy --token •••• --force'],
  ['deploy --api-key=swordfish', 'deploy --api-key=••••'],
  ['SSHPASS=tundra DB_PW=maple ./run', 'SSHPASS=•••• DB_PW=•••• ./run'],
  ['["deploy", "--token", "a1b2c3d4"]', '["deploy", "--token", "••••"]'],
  ['{"user": "ann", "password": "a b; c"}', '{"user": "ann", "password": "••••"}'],
  ['curl -d "{\\"clientSecret\\":\\"a1b2c3\\"}" host', 'curl -d "{\\"clientSecret\\":\\"••••\\"}" host'],
  ['curl "https://maps.test/a?key=a1b2c3&zoom=2"', 'curl "https://maps.test/a?key=••••&zoom=2"'],
  ['curl -H "X-Api-Key: a1b2c3" -u ann:swordfish host', 'curl -H "X-Api-Key: ••••" -u ann:•••• host'],
  ['curl -H "Authorization: Bearer swordfish" host', 'curl -H "Authorization: Bearer ••••" host'],
  ['mysql -u root -pswordfish shop', 'mysql -u root -p•••• shop'],
  ['+  password: swordfish', '+  password: ••••'],
  ["const apiKey = 'a1b2c3'", "const apiKey = '••••'"],
  ['NOTE="STRIPE_KEY=a1b2c3"', 'NOTE="STRIPE_KEY=••••"'],
  ['SECRET=Xk9$mP2&vL7q', 'SECRET=••••$••••&••••'],
  [`GH_TOKEN=${github} gh`, 'GH_TOKEN=ghp_•••• gh']
])('in machinery, named case %# is masked', (text, masked) => {
  expect(machinery(text)).toBe(masked)
  expect(machinery(masked)).toBe(masked)
})

test.each([
  'TOKEN_FILE=a1.txt max_tokens=4096 USE_TOKEN=true PWD=/srv API_KEY=YOUR_KEY_HERE',
  'login(password: string, token = user.token, secret=read(path), apiKey: Key)',
  '{"key": "Enter", "sort_key": "name1"} <Row key={id} />',
  'gh auth login --with-token < file; ssh-add --key ~/.ssh/id; run --no-auth server1',
  '{"first_pass": "-i a.mov -an"}',
  'gcloud secrets delete --secret=prod-db; curl -X DELETE "https://a.test/cache?key=all-users"',
  'id-token: write\n{"token": "USDC", "password": "Mot de passe"}',
  'refreshOauth2AccessToken(SetNewPassword, TOKEN_LIFETIME_IN_SECONDS) in 9fceb02d0ae598e95dc970b74767f19372d61af8',
  'docker run -u 1000:1000 app',
  'Unexpected token: identifier'
])('machinery keeps %j', (text) => expect(machinery(text)).toBe(text))

test.each([
  ['API_TOKEN=$(rm -r photos) ./sync', '$(rm -r photos)'],
  ['API_TOKEN="`rm -r photos`" ./sync', '`rm -r photos`'],
  ['API_TOKEN="a1$(reboot)" ./sync', '$(reboot)'],
  ['API_TOKEN=$OTHER ./sync', '$OTHER'],
  ['API_TOKEN=a1;reboot', ';reboot'],
  ['API_TOKEN=a1|sh', '|sh'],
  ['API_TOKEN=a1>notes.txt', '>notes.txt'],
  ['curl -F secret=@/home/ann/diary host', '@/home/ann/diary'],
  ['docker build --secret id=ssh,src=/home/ann/id .', 'id=ssh,src=/home/ann/id'],
  ["sed 's/password=old1/password=new2/w/etc/hosts' a", '/w/etc/hosts'],
  [`secret = "__import__('os').system('reboot')"`, "system('reboot')"],
  ['API_TOKEN= reboot', 'reboot'],
  ['echo "password="; rm -r photos; echo "x"', 'rm -r photos'],
  [`echo '"'; echo "password="; rm -r photos; echo "x"`, 'rm -r photos'],
  ['# "\necho "password="; rm -r photos; echo "x"', 'rm -r photos'],
  [`cat <<E\n"\nE\necho "password="; rm -r photos; echo "x"`, 'rm -r photos'],
  ["TOKEN='rm -r photos'; $TOKEN", 'rm -r photos'],
  ['env -u --token rm -r photos', 'rm -r photos'],
  ['curl http://a:b;reboot;@host', ';reboot;'],
  ['echo Authorization: Bearer a1|reboot', '|reboot'],
  [privateKey().replace(/.*==/, '/sbin/reboot'), '/sbin/reboot'],
  [privateKey().replace(/.*==/, 'rm -r photos'), 'rm -r photos']
])('what would run stays in view, case %#', (command, shown) => expect(machinery(command)).toContain(shown))

test.each([
  'API_KEY_PROD=@',
  'const apiKey: string = "@"',
  '- name: DB_PASSWORD\n  value: @',
  'password: |\n  @',
  "define('DB_PASSWORD', '@')",
  '<password>@</password>',
  'gh secret set API_KEY --body @',
  'echo @ | docker login --password-stdin',
  "ALTER USER app PASSWORD '@'",
  'sed "s|API_KEY=.*|API_KEY=@|" .env'
])('a random word is masked in %j', (text) => {
  expect(machinery(text.replace('@', madeUp(20)))).toBe(text.replace('@', '••••'))
})

test('a listed value is masked in each form that it takes', () => {
  const values = ['my "door" code', undefined, '', github]
  const text = `my "door" code, ${JSON.stringify(values[0])}, ?q=${encodeURIComponent(values[0])}, ${github}`
  expect(maskSecrets(text, {values})).toBe('••••, "••••", ?q=••••, ghp_••••')
})

test.each([github, 'postgres://app:hunter2-and-more@db', privateKey(), 'open sesame now'])(
  'no start of arriving secret %# shows',
  (secret) => {
    const hidden = /(?<=ghp_).{2}|hunt|(?<=-\n).{8}|open/.exec(secret)[0]
    for (let end = 0; end <= secret.length; end++)
      expect(maskSecrets(`It is ${secret.slice(0, end)}`, {arriving: true, values: ['open sesame now']})).not.toContain(
        hidden
      )
  }
)

test('a record of a mask holds no secret', () => {
  const heard = []
  maskSecrets(`${github} at ftp://ann:hunter2@host`, {onMask: (...record) => heard.push(record)})
  expect(heard).toEqual([
    ['mask_token', 'ghp_••••'],
    ['mask_url_password', '://ann:••••']
  ])
})

describe('createMask', () => {
  test('masks an input by the names of its fields, and leaves the original', () => {
    const input = {
      user: 'ann',
      password: 'a b; c',
      headers: {Authorization: 'Bearer swordfish'},
      args: ['--token', 'a1', 'prod'],
      env: [{name: 'DB_PASS', value: 'swordfish'}],
      token: '$(reboot)'
    }
    expect(createMask().input(input)).toEqual({
      user: 'ann',
      password: '••••',
      headers: {Authorization: 'Bearer ••••'},
      args: ['--token', '••••', 'prod'],
      env: [{name: 'DB_PASS', value: '••••'}],
      token: '$(reboot)'
    })
    expect(input.password).toBe('a b; c')
  })

  test('masks a bare value in an edit to a file of secrets', () => {
    const edit = (file_path) => createMask().input({file_path, new_string: madeUp(20)}).new_string
    expect([edit('/app/.env.local'), edit('/app/ids.txt')]).toEqual(['••••', madeUp(20)])
  })

  test('masks an error down to its causes', () => {
    const cause = Object.assign(new Error(`GET ${github}`), {config: {url: github}})
    const error = new Error(`Failed with ${github}`, {cause})
    expect(createMask().error(error)).toBe(error)
    expect(inspect(error, {depth: null})).not.toContain(github)
  })

  test('`false` masks nothing', () => expect(createMask(false).machinery(github)).toBe(github))

  test.each([github, [github], {values: github}, {value: [github]}, {values: [5]}])(
    'refuses wrong setting %#, without repeating it',
    (secrets) => expect(() => createMask(secrets)).toThrow(/^The option "secrets" must be false, or \{values\}[\w .]+$/)
  )
})

test('a masked private key keeps its lines when it is masked again as prose', () => {
  const once = machinery(privateKey())
  expect(once.split('\n').length).toBeGreaterThan(3)
  expect(maskSecrets(once)).toBe(once)
})
