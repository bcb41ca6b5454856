package shadeverse.host.serve;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import shadeverse.host.QrCode;
import shadeverse.host.Refusal;
import shadeverse.host.WebAddress;

/** What --lan prints: this machine's links on the local network, the likeliest one also as a QR code. */
final class LanInvitation {
    /** Interfaces of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|wg).*");

    /** An IPv4 address, and the name of the interface that has it. */
    record Address(String device, InetAddress ip) {}

    private LanInvitation() {}

    static List<Address> ownAddresses() {
        try {
            return addressesOfInterfaces();
        } catch (SocketException unknown) {
            throw new Refusal("list this machine's addresses", unknown);
        }
    }

    private static List<Address> addressesOfInterfaces() throws SocketException {
        List<Address> addresses = new ArrayList<>();
        for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
            if (device.isUp() && !device.isLoopback()) {
                device.inetAddresses()
                        .filter(Inet4Address.class::isInstance)
                        .forEach(ip -> addresses.add(new Address(device.getName(), ip)));
            }
        }
        return addresses;
    }

    static Stream<InetAddress> likeliestFirst(List<Address> addresses) {
        return addresses.stream()
                .sorted(Comparator.comparing((Address address) ->
                                VIRTUAL.matcher(address.device()).matches())
                        .thenComparing(address -> !address.ip().isSiteLocalAddress()))
                .map(Address::ip);
    }

    static String text(List<Address> addresses, int port) {
        List<String> links = likeliestFirst(addresses)
                .map(ip -> WebAddress.of(ip.getHostAddress(), port).toString())
                .toList();
        if (links.isEmpty()) {
            return "This machine is on no network, so there is no link for a phone.";
        }
        return "On this network: " + String.join(" or ", links) + "\n" + QrCode.draw(links.get(0));
    }
}
