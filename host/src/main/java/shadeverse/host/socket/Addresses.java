package shadeverse.host.socket;

import shadeverse.host.WebAddress;
import shadeverse.net.lobby.Reach;

/** Where this host can be reached. */
public interface Addresses {
    Reach reach();

    /** What an invite starts with. */
    WebAddress forGuests();

    /** Where other hosts relay to. */
    WebAddress forHosts();

    /** Lets the local network in. False if this machine is on none. */
    boolean openToLan();

    /** Shuts it out again. False if it was let in from the command line. */
    boolean closeToLan();
}
