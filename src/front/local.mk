outer_sources += \
	src/front/console/console.c \
	src/front/console/console.h \
	src/front/daedalus/daedalus.c \
	src/front/daedalus/daedalus.h \
	src/front/daedalus/message.c \
	src/front/daedalus/message.h \
	src/front/gogui/advice.c \
	src/front/gogui/advice.h \
	src/front/gogui/clicks.c \
	src/front/gogui/clicks.h \
	src/front/gogui/gogui.c \
	src/front/gogui/gogui.h \
	src/front/gogui/grid.c \
	src/front/gogui/grid.h \
	src/front/gogui/picture.c \
	src/front/gogui/picture.h \
	src/front/gogui/play.c \
	src/front/gogui/play.h \
	src/front/tcp/server.c \
	src/front/tcp/server.h

include src/front/web/local.mk
