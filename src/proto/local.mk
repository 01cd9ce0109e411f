libbanneret_a_SOURCES += \
	src/proto/event.h \
	src/proto/feed.h \
	src/proto/names.c \
	src/proto/order.h \
	src/proto/remark.h \
	src/proto/role.h \
	src/proto/view.h
