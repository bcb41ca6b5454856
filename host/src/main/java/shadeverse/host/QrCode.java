package shadeverse.host;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;

/** Makes QR codes, and draws them for a terminal with two rows of squares to a line of text. */
public final class QrCode {
    /** Scanners want dark on light, whatever the terminal's own colours are. */
    public static final String BLACK_ON_WHITE = "\033[30;107m";

    public static final String RESET = "\033[0m";

    /** Indexed by the upper square plus twice the lower. */
    public static final String BLOCKS = " ▀▄█";

    private QrCode() {}

    public static String draw(String link) {
        BitMatrix squares = encode(link);
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < squares.getHeight(); y += 2) {
            text.append(BLACK_ON_WHITE);
            for (int x = 0; x < squares.getWidth(); x++) {
                boolean lower = y + 1 < squares.getHeight() && squares.get(x, y + 1);
                text.append(BLOCKS.charAt((squares.get(x, y) ? 1 : 0) + (lower ? 2 : 0)));
            }
            text.append(RESET).append('\n');
        }
        return text.toString();
    }

    public static BitMatrix encode(String link) {
        try {
            return new QRCodeWriter().encode(link, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException tooLong) {
            throw new IllegalArgumentException("No QR code can hold " + link, tooLong);
        }
    }
}
