package shadeverse.net.lobby;

/** Who can get to a host. */
public enum Reach {
    /** Only its own machine. */
    PRIVATE,
    LAN,
    /** It has been given the address of a tunnel or proxy. */
    PUBLIC
}
