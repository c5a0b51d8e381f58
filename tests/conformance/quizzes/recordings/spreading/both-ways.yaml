# Made by `npm run record -- quizzes spreading/both-ways`. Do not edit.

kubernetes: v1.34.3
fingerprint: 82afd061c6ac1fd7
samples:
  run: [Pending]
