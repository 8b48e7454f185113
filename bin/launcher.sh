# Sourced by each launcher, with $bin and $tool set.
jar=$bin/../lib/jllc.jar # in the distribution archive
[ -f "$jar" ] || jar=$bin/../tools/target/jllc.jar
exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$jar" dev.jllc.tools.Main "$tool" "$@"
