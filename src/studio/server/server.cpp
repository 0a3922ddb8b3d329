#include "studio/server/server.h"

#include <httplib.h>

#include <format>

#include "studio/routes/routes.h"
#include "studio/server/folder_storage.h"
#include "studio/server/page_files.h"

namespace fewfont {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

const std::map<std::string, std::string> kMediaTypes = {{".css", "text/css; charset=utf-8"},
                                                        {".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".svg", "image/svg+xml"}};

void send(Reply reply, httplib::Response& response,
          const std::string& type = "application/octet-stream") {
  response.status = reply.status;
  response.set_content(std::move(reply.body), type);
}

/// Another site can reach the loopback address through the person's browser: openly, which shows in
/// Origin, or by pointing its own name at it, which shows in Host.
std::optional<Reply> objection(const httplib::Request& request) {
  const std::string host = request.get_header_value("Host");
  const std::string port = request.local_port == 80 ? "" : std::format(":{}", request.local_port);
  if (host != kLoopback + port && host != "localhost" + port)
    return refusal(403, "the studio answers only at its own address");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return refusal(403, "the studio answers only its own page");
  if (request.has_header("Transfer-Encoding"))
    return refusal(411, "a request must give its length");
  const std::size_t limit = request.path == "/api/upload" ? kLargestUpload : kLargestMessage;
  if (request.get_header_value_u64("Content-Length") > limit)
    return refusal(413, std::format("larger than the limit of {} MiB", limit / kMebibyte));
  return std::nullopt;
}

void send_page_file(const std::string& name, httplib::Response& response) {
  const auto file = page_files().find(name);
  if (file == page_files().end()) return send(refusal(404, "there is no such page"), response);
  send({200, std::string(file->second)}, response, kMediaTypes.at(suffix_of(name)));
}

int listen_on(httplib::Server& server, std::optional<int> port) {
  const int wanted = port.value_or(kUsualPort);
  if (wanted != 0 && server.bind_to_port(kLoopback, wanted)) return wanted;
  if (port.value_or(0) != 0)
    throw Error(std::format("port {} is in use or not allowed; choose another", wanted));
  // A failed attempt leaves the server refusing to bind until it is stopped.
  server.stop();
  const int any = server.bind_to_any_port(kLoopback);
  if (any < 0) throw Error("no port is free on this computer's loopback address");
  return any;
}

}  // namespace

void serve_studio(const Resources& resources, const Path& folder, std::optional<int> port,
                  const std::function<void(const std::string& address)>& on_listening) {
  FolderStorage storage(folder);
  Routes routes(resources, storage);
  // With no other font to work on, the terminal is the place to say that it is damaged.
  if (const auto fonts = routes.projects().entries(); fonts.size() == 1)
    routes.projects().open(fonts.front().id);
  httplib::Server server;
  // The library's default would let two programs share a port.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  // An idle connection would hold one of the server's threads.
  server.set_keep_alive_max_count(1);
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(kLargestUpload);
  server.set_default_headers({
      {"Cache-Control", "no-store"},
      // The page holds the rest of its policy, which a static host needs too.
      {"Content-Security-Policy", "frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
  });
  server.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
    const std::optional<Reply> reply = objection(request);
    if (!reply) return httplib::Server::HandlerResponse::Unhandled;
    send(*reply, response);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Get("/([-./a-z]*)", [](const httplib::Request& request, httplib::Response& response) {
    send_page_file(request.path == "/" ? "index.html" : request.matches[1].str(), response);
  });
  server.Post("/api/([a-z]+)", [&](const httplib::Request& request, httplib::Response& response) {
    send(routes.answer({request.matches[1].str(), request.body, request.is_connection_closed}),
         response);
  });
  on_listening(std::format("http://{}:{}/", kLoopback, listen_on(server, port)));
  if (!server.listen_after_bind()) throw Error("the studio can no longer accept connections");
}

}  // namespace fewfont
