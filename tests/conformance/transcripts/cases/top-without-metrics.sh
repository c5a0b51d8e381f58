# Without a metrics server kubectl top fails, once it has checked its arguments.
# feature: Resources
try() { echo "--- $*"; kubectl top "$@"; echo "exit $?"; }
try node
try nodes node01
try pod
try po -A --containers --sum --sort-by=memory
try pod a b
try no a b
try pod --sort-by=name
try pod web -l app=web
try node node01 -l a=b
try pod -l 'a b'
try pod -o wide
try deploy
