package shadeverse.web.socket;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** A WebSocket beside the page, so that it follows the page's scheme, host, port and folder. */
public final class BrowserSocket implements Socket {
    private static final int OPEN = 1;

    private final WebSocket socket;
    private boolean wanted = true;

    public BrowserSocket(String relativeUrl, Listener listener) {
        socket = new WebSocket(absolute(relativeUrl));
        socket.setBinaryType("arraybuffer");
        socket.onOpen(event -> listener.opened());
        socket.onMessage(event -> deliver(event, listener));
        socket.onClose(event -> {
            if (wanted) {
                listener.closed();
            }
        });
    }

    @Override
    public void send(String text) {
        if (socket.getReadyState() == OPEN) {
            socket.send(text);
        }
    }

    @Override
    public void send(byte[] bytes) {
        if (socket.getReadyState() == OPEN) {
            socket.send(Int8Array.copyFromJavaArray(bytes));
        }
    }

    @Override
    public void close() {
        wanted = false;
        socket.close();
    }

    /** A socket that is closing delivers nothing. */
    private static void deliver(MessageEvent event, Listener listener) {
        if (isText(event.getData())) {
            listener.hear(event.getDataAsString());
        } else {
            listener.hear(new Int8Array(event.getDataAsArray()).copyToJavaArray());
        }
    }

    @JSBody(params = "data", script = "return typeof data === 'string';")
    private static native boolean isText(JSObject data);

    // Browsers before 2024 take neither a relative URL nor http.
    @JSBody(params = "relative", script = "return new URL(relative, location.href).href.replace('http', 'ws');")
    private static native String absolute(String relative);
}
