package slack

// judgeShortcutID tells Judge code from the other entry in a message's menu.
const judgeShortcutID = "judge_code"

// Setup is the steps to create the app, with its manifest.
const Setup = `1. Open https://api.slack.com/apps, choose Create New App, then From a manifest, and paste the YAML below, which "mazebot setup slack --manifest" prints alone.
2. Under Basic Information, generate an app-level token with the connections:write scope. Copy it into SLACK_APP_TOKEN.
3. Under Install App, install it to your workspace. Copy the Bot User OAuth Token into SLACK_BOT_TOKEN.
4. Run "mazebot doctor" to check the tokens and the scopes.
5. Run "mazebot serve". In a channel, type "/invite @mazebot" and paste a maze.

display_information:
  name: mazebot
  description: Answers maze problems as their judges do, and draws the route
features:
  bot_user:
    display_name: mazebot
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /maze
      description: Solve a maze
      usage_hint: help
      should_escape: false
  shortcuts:
    - name: Solve maze
      type: message
      callback_id: solve_maze
      description: Solve the maze in this message
    - name: Judge code
      type: message
      callback_id: ` + judgeShortcutID + `
      description: Judge the source code in this message
oauth_config:
  scopes:
    bot: [` + requiredScopes + `, ` + usersScope + `]
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events: [message.channels, message.groups, message.im, message.mpim, app_home_opened, file_change, app_uninstalled, tokens_revoked]
`
