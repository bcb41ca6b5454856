package shadeverse.host.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.host.QrCode;
import shadeverse.host.serve.LanInvitation.Address;

class LanInvitationTest {
    private static final int PIXELS_A_SQUARE = 4;

    @Test
    void aPhoneThatScansTheCodeGetsTheWifiLink() throws Exception {
        String text = LanInvitation.text(
                List.of(
                        address("docker0", "172.17.0.1"),
                        address("eth1", "203.0.113.9"),
                        address("wlan0", "192.168.1.20")),
                7410);
        assertThat(text)
                .startsWith(
                        "On this network: http://192.168.1.20:7410/ or http://203.0.113.9:7410/ or http://172.17.0.1:7410/");
        assertThat(scan(text.lines().skip(1).toList())).isEqualTo("http://192.168.1.20:7410/");
    }

    @Test
    void aMachineOnNoNetworkSaysSo() {
        assertThat(LanInvitation.text(List.of(), 7410)).startsWith("This machine is on no network");
    }

    private static Address address(String device, String ip) throws IOException {
        return new Address(device, InetAddress.getByName(ip));
    }

    /** Paints the lines as a terminal would, and reads the picture. */
    private static String scan(List<String> coloured) throws ReaderException {
        List<String> lines = coloured.stream()
                .map(line -> line.replace(QrCode.BLACK_ON_WHITE, "").replace(QrCode.RESET, ""))
                .toList();
        int width = lines.get(0).length() * PIXELS_A_SQUARE;
        int height = lines.size() * 2 * PIXELS_A_SQUARE;
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, pixel -> {
            int row = pixel / width / PIXELS_A_SQUARE;
            char glyph = lines.get(row / 2).charAt(pixel % width / PIXELS_A_SQUARE);
            return glyph == '█' || glyph == (row % 2 == 0 ? '▀' : '▄') ? 0 : 0xFFFFFF;
        });
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, height, pixels))))
                .getText();
    }
}
