# python3 scrapy_links.py START_URL. Prints the URLs that it read.
# Tuned for speed: no logging, robots.txt, cookies or retries; in-memory queues and a plain seen-set.
import sys
from urllib.parse import urljoin, urlsplit

import scrapy
from scrapy.crawler import CrawlerProcess
from scrapy.http import HtmlResponse

start = sys.argv[1]
origin = "{0.scheme}://{0.netloc}/".format(urlsplit(start))
seen = {start}
read = []


class Links(scrapy.Spider):
    name = "links"
    start_urls = [start]

    def parse(self, response):
        if not isinstance(response, HtmlResponse):
            return
        read.append(response.url)
        for href in {href.partition("#")[0] for href in response.selector.root.xpath("//a/@href")}:
            url = urljoin(response.url, href.strip())
            if url.startswith(origin) and url not in seen:
                seen.add(url)
                yield scrapy.Request(url, dont_filter=True)


process = CrawlerProcess(
    {
        "LOG_ENABLED": False,
        "LOG_LEVEL": "CRITICAL",
        "ROBOTSTXT_OBEY": False,
        "COOKIES_ENABLED": False,
        "RETRY_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "HTTPPROXY_ENABLED": False,
        "CONCURRENT_REQUESTS": 32,
        "CONCURRENT_REQUESTS_PER_DOMAIN": 32,
    }
)
process.crawl(Links)
process.start()
print("\n".join(read))
