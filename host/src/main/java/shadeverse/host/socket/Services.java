package shadeverse.host.socket;

import shadeverse.host.owner.OwnerSecret;
import shadeverse.host.rooms.Rooms;
import shadeverse.host.rooms.Timing;
import shadeverse.host.rooms.Vitals;
import shadeverse.host.store.Store;

/** What every socket of a host shares. The version is the one that its page says. */
public record Services(
        String version,
        Store store,
        OwnerSecret secret,
        Rooms rooms,
        Addresses addresses,
        Timing timing,
        Vitals vitals) {}
