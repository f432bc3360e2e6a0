#!/bin/sh
# server.sh PORT open|invited: becomes an sshd on loopback, set up as the manual says with ./server
# for its root. Keys and a client configuration for alice, bob and nameless are left in this folder.
#
# It never runs as root, and its users exist only in a passwd file of its own.
set -eu
port=$1
server=$PWD/server
mkdir -p "$server/srv/spellweld" "$server/etc/ssh" "$server/bin" "$server/sbin" "$server/share/spellweld"

# Prints the display in the manual that holds a word.
display() {
    awk -v word="$1" '/^\.Ed/ { if (index(text, word)) { printf "%s", text; exit }; inside = 0 }
        inside { text = text $0 "\n" }
        /^\.Bd/ { inside = 1; text = "" }' "$REPO/man/spellweld-hosting.7" | sed 's/\\e/\\/g'
}

display 'spellweld backup' >backup.sh
for player in host alice bob nameless; do
    ssh-keygen -q -t ed25519 -N '' -C '' -f "$player"
done
mv host "$server"
for player in alice bob; do
    display PLAYER=alice | sed "s/alice/$player/; s|ssh-ed25519.*|$(cat $player.pub)|"
done | cat - nameless.pub >"$server/etc/ssh/spellweld_keys"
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
cp "$(command -v spellweld)" "$server/bin"
cp "$SSHD" "$REPO/src/tools/server/spellweld-server" "$server/sbin"
cp "$REPO/src/tools/server/sshd.conf" "$server/share/spellweld"
helpers=${SSHD%/sbin/sshd}/lib/openssh
{
    cat <<CONFIG
Include $server/etc/ssh/sshd_config.d/*.conf
ListenAddress 127.0.0.1:$port
HostKey $server/host
PidFile none
StrictModes no
PasswordAuthentication no
AcceptEnv *
Subsystem sftp internal-sftp
CONFIG
    for part in session auth; do
        [ -x "$helpers/sshd-$part" ] || continue
        cp "$helpers/sshd-$part" "$server/sbin"
        echo "Sshd${part}Path $server/sbin/sshd-$part"
    done
    [ "$2" = open ] || display ForceCommand | sed "s|/usr/local/bin|$server/bin|; s| /srv| $server/srv|; s|/etc/ssh|$server&|"
} >"$server/etc/ssh/sshd_config"

user=$(id -u)
group=$(id -g)
become=
if [ "$user" -eq 0 ]; then
    user=65534
    group=65534
    become="--reuid $user --regid $group --clear-groups"
    chmod 711 .
fi
echo "spellweld:*:$user:$group::$server/srv/spellweld:/bin/sh" >"$server/etc/passwd"
{
    echo "spellweld:x:$group:"
    sed -n 's|.* /dev/pts .*gid=\([0-9]*\).*|tty:x:\1:|p' /proc/mounts
} >"$server/etc/group"
cat >sshd <<SCRIPT
#!/bin/sh
exec setpriv $become --pdeathsig TERM env LD_PRELOAD=libnss_wrapper.so \\
    NSS_WRAPPER_PASSWD=$server/etc/passwd NSS_WRAPPER_GROUP=$server/etc/group $server/sbin/sshd "\$@"
SCRIPT
cat >spellweld-server <<SCRIPT
#!/bin/sh
SSHD=$PWD/sshd exec $server/sbin/spellweld-server --root $server "\$@"
SCRIPT
chmod +x sshd spellweld-server
chown -R "$user:$group" "$server"

[ "$2" != open ] || ./spellweld-server open
exec ./sshd -D -e -f "$server/etc/ssh/sshd_config"
