package shadeverse.site;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Compresses each file once, as hard as possible, so that the host never has to. */
final class Compression {
    private static final int BEST_BROTLI = 11;

    /** A variant that saves less than this, as with fonts and pictures, is not worth decoding. */
    private static final double WORTHWHILE_SHARE = 0.95;

    private Compression() {}

    /** The file itself and its .br and .gz variants, by name. */
    static Map<String, byte[]> withVariants(String name, byte[] bytes) throws IOException {
        Map<String, byte[]> files = new HashMap<>(Map.of(name + ".br", brotli(bytes), name + ".gz", gzip(bytes)));
        files.values().removeIf(variant -> variant.length >= bytes.length * WORTHWHILE_SHARE);
        files.put(name, bytes);
        return files;
    }

    private static byte[] brotli(byte[] bytes) throws IOException {
        Brotli4jLoader.ensureAvailability();
        return Encoder.compress(bytes, new Encoder.Parameters().setQuality(BEST_BROTLI));
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new BestGzip(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static final class BestGzip extends GZIPOutputStream {
        BestGzip(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_COMPRESSION);
        }
    }
}
