package shadeverse.net.lobby;

/** Why a host closes a socket. */
public enum Farewell {
    /** The page is of another version, and must be reloaded. */
    OUTDATED(false),
    /** The invite is unknown or has been revoked. */
    UNINVITED(false),
    /** The token or pass is unknown. A hello without it joins as a new player. */
    UNKNOWN(false),
    /** The owner's ticket or key is wrong, used or reset. The page forgets it. */
    SIGNED_OUT(false),
    FULL(false),
    KICKED(false),
    BANNED(false),
    /** The same player has joined from another tab, or has gone to another room. */
    REPLACED(false),
    MALFORMED(false),
    FLOODING(false),
    /** The player asked to leave. */
    LEFT(false),
    /** The client said nothing, or read nothing, for too long. */
    SILENT(true),
    /** The room is moving to another host. */
    MOVED(true),
    /** The room or the host's storage failed. */
    FAILED(true),
    STOPPING(true);

    /** Whether the page should try again by itself, as it does when a socket closes with no goodbye. */
    public final boolean retry;

    Farewell(boolean retry) {
        this.retry = retry;
    }
}
