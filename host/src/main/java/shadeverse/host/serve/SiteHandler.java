package shadeverse.host.serve;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.http.QuotedQualityCSV;
import shadeverse.host.pages.Site;

/** Answers a request for one of the site's files with its smallest form that the browser takes. */
final class SiteHandler implements Handler {
    private record Encoding(String token, String suffix) {}

    /** Smallest first. Browsers offer Brotli only to secure origins, so a phone on the LAN gets gzip. */
    private static final List<Encoding> ENCODINGS = List.of(new Encoding("br", ".br"), new Encoding("gzip", ".gz"));

    private final Map<String, byte[]> files;

    SiteHandler(Site site) {
        files = site.files();
    }

    @Override
    public void handle(Context context) {
        String name = context.pathParamMap().getOrDefault("name", Site.ENTRY);
        byte[] body = files.get(name);
        if (body == null) {
            context.status(HttpStatus.NOT_FOUND).result("Shade Verse has no such file.");
            return;
        }
        context.contentType(contentType(name)).header(Header.VARY, Header.ACCEPT_ENCODING);
        List<String> accepted = acceptedEncodings(context);
        for (Encoding encoding : ENCODINGS) {
            byte[] variant = files.get(name + encoding.suffix());
            if (variant != null && accepted.contains(encoding.token())) {
                context.header(Header.CONTENT_ENCODING, encoding.token());
                body = variant;
                break;
            }
        }
        if (name.equals(Site.ENTRY) || name.equals(Site.WORKER)) {
            // Javalin answers 304 when this tag matches the request's.
            context.header(Header.CACHE_CONTROL, "no-cache")
                    .header(Header.ETAG, '"' + DigestUtils.sha256Hex(body) + '"');
        } else {
            context.header(Header.CACHE_CONTROL, "public, max-age=31536000, immutable");
            context.res().setContentLength(body.length);
        }
        context.result(body);
    }

    private static List<String> acceptedEncodings(Context context) {
        String header = Objects.requireNonNullElse(context.header(Header.ACCEPT_ENCODING), "");
        QuotedQualityCSV offered = new QuotedQualityCSV();
        try {
            offered.addValue(header.toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException malformed) {
            throw new BadRequestResponse("The Accept-Encoding header is malformed.");
        }
        return offered.getValues();
    }

    private static String contentType(String name) {
        String type = Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), ContentType.OCTET_STREAM);
        return type.startsWith("text/") ? type + "; charset=utf-8" : type;
    }
}
