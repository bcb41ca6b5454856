package shadeverse.host.socket;

import com.google.zxing.common.BitMatrix;
import shadeverse.host.QrCode;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Reply;

/** Makes an invite into a link and its QR code. */
final class Invitations {
    private Invitations() {}

    /** The pass may be empty. */
    static Reply.Invitation of(Addresses addresses, String invite, String pass) {
        String link = addresses.forGuests() + "#" + Lobby.JOIN + "=" + invite
                + (pass.isEmpty() ? "" : "&" + Lobby.PASS + "=" + pass);
        BitMatrix squares = QrCode.encode(link);
        StringBuilder modules = new StringBuilder();
        for (int y = 0; y < squares.getHeight(); y++) {
            for (int x = 0; x < squares.getWidth(); x++) {
                modules.append(squares.get(x, y) ? '1' : '0');
            }
        }
        return new Reply.Invitation(link, addresses.reach(), squares.getWidth(), modules.toString());
    }
}
