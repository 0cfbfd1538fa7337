libtzaar_a_SOURCES += \
	src/front/browser.c \
	src/front/browser.h \
	src/front/channel.c \
	src/front/channel.h \
	src/front/console.c \
	src/front/console.h \
	src/front/listener.c \
	src/front/listener.h \
	src/front/server.c \
	src/front/server.h
