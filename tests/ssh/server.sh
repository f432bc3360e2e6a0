#!/bin/sh
# server.sh PORT: becomes an sshd on loopback, set up in ./server by the recipe in the manual, with
# keys and a client configuration for alice, bob and nameless in the current folder.
#
# It never runs as root, and its one user exists only in a passwd file of its own.
set -eu
port=$1
server=$PWD/server
mkdir -p "$server/srv"

# Prints the display in the manual that holds a word.
display() {
    awk -v word="$1" '/^\.Ed/ { if (index(text, word)) { printf "%s", text; exit }; inside = 0 }
        inside { text = text $0 "\n" }
        /^\.Bd/ { inside = 1; text = "" }' "$REPO/man/spellweld-hosting.7" | sed 's/\\e/\\/g'
}

display 'VACUUM INTO' >backup.sh
for player in host alice bob nameless; do
    ssh-keygen -q -t ed25519 -N '' -C '' -f "$player"
done
mv host "$server"
for player in alice bob; do
    display ssh-ed25519 | sed "s/alice/$player/; s|ssh-ed25519.*|$(cat $player.pub)|"
done | cat - nameless.pub >"$server/spellweld_keys"
echo "game $(cat host.pub)" >known_hosts

cat >ssh_config <<CONFIG
Hostname 127.0.0.1
Port $port
User spellweld
HostKeyAlias game
UserKnownHostsFile $PWD/known_hosts
IdentityAgent none
IdentitiesOnly yes
BatchMode yes
SendEnv LANG
CONFIG

# Copied, since the server's user may be unable to reach the checkout.
cp "$(command -v spellweld)" "$SSHD" "$server"
helpers=${SSHD%/sbin/sshd}/lib/openssh
{
    cat <<CONFIG
ListenAddress 127.0.0.1:$port
HostKey $server/host
PidFile none
StrictModes no
CONFIG
    for part in session auth; do
        [ -x "$helpers/sshd-$part" ] || continue
        cp "$helpers/sshd-$part" "$server"
        echo "Sshd${part}Path $server/sshd-$part"
    done
    display ForceCommand |
        sed "s|/usr/local/bin|$server|; s|/srv/spellweld|$server/srv|; s|/etc/ssh|$server|"
} >"$server/sshd_config"

user=$(id -u)
group=$(id -g)
become=
if [ "$user" -eq 0 ]; then
    user=65534
    group=65534
    become="--reuid $user --regid $group --clear-groups"
    chmod 711 .
fi
echo "spellweld:x:$user:$group::$server/srv:/bin/sh" >"$server/passwd"
{
    echo "spellweld:x:$group:"
    sed -n 's|.* /dev/pts .*gid=\([0-9]*\).*|tty:x:\1:|p' /proc/mounts
} >"$server/group"
chown -R "$user:$group" "$server"

exec setpriv $become --pdeathsig TERM env LD_PRELOAD=libnss_wrapper.so \
    NSS_WRAPPER_PASSWD="$server/passwd" NSS_WRAPPER_GROUP="$server/group" \
    "$server/sshd" -D -e -f "$server/sshd_config"
